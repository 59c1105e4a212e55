// Package licence gathers the licences that must go with a build of Strateg.
package licence

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

// Of returns the licences of the project, its fonts, Go, and the modules that are
// linked into a package, by the paths to ship them under. The variables of target,
// such as GOOS, say which build is meant. It runs from the root of the checkout.
func Of(pkg string, target []string) (map[string][]byte, error) {
	list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}}\t{{.Dir}}{{else}}go\t{{.Root}}{{end}}", pkg)
	list.Env = append(os.Environ(), target...)
	list.Stderr = os.Stderr
	modules, err := list.Output()
	if err != nil {
		return nil, err
	}
	folders := map[string]string{"fonts": "internal/web/static"}
	for line := range strings.Lines(string(modules)) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), "\t")
		folders[module] = folder
	}
	licences := map[string][]byte{}
	for module, folder := range folders {
		for _, pattern := range []string{"LICEN[CS]E*", "NOTICE*", "COPYING*", "*-licences.txt"} {
			files, _ := filepath.Glob(filepath.Join(folder, pattern)) // the patterns are valid
			for _, file := range files {
				text, err := os.ReadFile(file)
				if err == nil { // else it is a folder
					licences[path.Join(module, filepath.Base(file))] = text
				}
			}
		}
	}
	return licences, nil
}
