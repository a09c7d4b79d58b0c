package main

type solveCmd struct{}
