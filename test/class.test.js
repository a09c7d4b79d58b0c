import assert from "node:assert/strict";
import { test } from "node:test";
import { codeIn } from "../web/class/code.js";
import { csv } from "../web/class/teacher/csv.js";

test("a code reads the same however it is typed", () => {
  for (const typed of [
    "KDGTZSDR",
    "kdgt zsdr",
    " Kdgt-Zsdr. ",
    "KDGT%20ZSDR",
    "ＫＤＧＴ　ＺＳＤＲ",
    "KDGTZSDR/",
    "KDGTZSDR%",
  ]) {
    assert.equal(codeIn(typed), "KDGTZSDR", typed);
  }
  assert.equal(codeIn("KDGTZSDRBBBB"), "KDGTZSDRB");
});

test("a table is saved as the spreadsheets of its place expect", () => {
  const rows = [
    ['Zoë "Z", jr', 1.5],
    ["مريم", 0],
  ];
  assert.equal(csv(rows, "en"), '\ufeff"Zoë ""Z"", jr",1.5\r\n"مريم",0\r\n');
  assert.equal(csv(rows, "de"), '\ufeff"Zoë ""Z"", jr";1,5\r\n"مريم";0\r\n');
});

test("no name starts a formula, whichever separator the spreadsheet splits at", () => {
  for (const name of ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1", 'a",=1', "a;=1", 'a;"=1', "a\n=1"]) {
    for (const locale of ["en", "de"]) {
      for (const cell of csv([[name]], locale).split(/[,;\t\r\n]/)) assert.doesNotMatch(cell, /^[\s"]*[=+\-@＝]/, name);
    }
  }
  assert.equal(csv([["Anne-Marie"]], "en"), '\ufeff"Anne-Marie"\r\n');
});
