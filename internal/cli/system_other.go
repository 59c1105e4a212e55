//go:build !windows

package cli

// prepareSystem readies the terminal and returns the arguments to run with.
func prepareSystem(args []string) []string { return args }
