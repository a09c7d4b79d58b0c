package solve

// panicOnFault is off here, to keep package testing out of the page's download.
var panicOnFault = false
