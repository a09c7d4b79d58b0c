package main

import (
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/dotsboxes/dotsboxes/internal/wire"
)

type object = map[string]any

func body(description, mediaType string, s *schema) object {
	return object{"description": description, "content": object{mediaType: object{"schema": s}}}
}

func openAPI(defs jsonschema.Definitions) string {
	refusal := body("A refusal", "application/json", ref("Failure"))
	paths := object{}
	for name, summary := range map[string]string{
		"friends/socket": "A WebSocket to a match. The client sends a Hello and then ClientMessages, and the server ServerMessages",
		"class/socket":   "A WebSocket to a class. The client sends a ClassHello and then ClassRequests, and the server ClassNews",
	} {
		paths["/"+name] = object{"get": object{
			"operationId": name, "summary": summary,
			"responses": object{"101": object{"description": "The socket is open"}, "default": refusal},
		}}
	}
	for _, c := range wire.Calls {
		request := body("Unknown fields are refused", "application/json", ref(c.Request.Name()))
		request["required"] = true
		reply := body("The reply", "application/json", ref(c.Reply.Name()))
		if c.Streams {
			reply = body("One reply a line; a Failure may be the last", "application/x-ndjson", anyOf(ref(c.Reply.Name()), ref("Failure")))
		}
		paths["/"+c.Name] = object{"post": object{
			"operationId": c.Name, "summary": c.Summary, "requestBody": request, "responses": object{"200": reply, "default": refusal},
		}}
	}
	return strings.ReplaceAll(marshal(object{
		"x-generated": generated,
		"openapi":     "3.1.0",
		"info":        object{"title": "Dots and Boxes", "version": "1"},
		"servers":     []object{{"url": "."}}, // beside this file, wherever a proxy shows it
		"paths":       paths,
		"components":  object{"schemas": defs},
	}), "#/$defs/", "#/components/schemas/") + "\n"
}
