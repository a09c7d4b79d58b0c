package server

// An Origin is a site that may show the page in a frame.
type Origin string
