//go:build !linux

package main

func memoryMB() int { return unknownMemoryMB }
