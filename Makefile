PREFIX ?= /usr/local
# The latest tag, or with none, a number that grows with each commit.
VERSION ?= $(shell git describe --tags --match 'v[0-9]*' 2>/dev/null | sed 's/^v//; s/-/+/; s/-/./g' | grep . \
	|| echo 0.1.$$(git rev-list --count HEAD 2>/dev/null || echo 0))
LINT = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
SYSTEM := $(shell uname -s)
EXE := $(shell go env GOEXE)
export VERSION

.PHONY: run build test race lint bench screenshots fuzz fit human-times images install uninstall dist dist-windows clean

run: build
	./minesweeper$(EXE) $(ARGS)

build:
	@deploy/setup.sh build
	go build -ldflags '-X main.version=$(VERSION)' -o minesweeper$(EXE) .

test:
	@deploy/setup.sh build test
	go test ./...

# SQLite is left uninstrumented, as it would take most of the time. One goroutine at a time uses it.
race:
	go test -race -gcflags='modernc.org/...=-race=false' ./internal/play ./internal/records/store -rapid.checks 5

lint:
	@deploy/setup.sh build
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	$(LINT) run ./...
	$(CXX) -std=c++17 -fPIC -fsyntax-only -Wall -Wextra -Werror $$(pkg-config --cflags Qt6Widgets) internal/qt/*.cpp

bench:
	@deploy/setup.sh build test bench
	go test -p 1 -run '^$$' -bench '$(or $(BENCH),.)' -timeout 30m ./... | grep -vE '^(\?|ok|PASS|goos|goarch)'

screenshots:
	@deploy/setup.sh build test
	go test ./widgets -count 1 -run '^TestScreenshots$$' -shots '$(abspath $(or $(OUT),screenshots))' \
		-skin $(or $(SKIN),light) -lang $(or $(LANGUAGE_CODE),en) -size $(or $(SIZE),default)

# A picture takes about a hundred times as long to read as any other input.
fuzz:
	for package in $$(grep -rl --include='*_test.go' '^func Fuzz' . | xargs -n 1 dirname | sort -u); do \
		runs=$(or $(RUNS),100000); case $$package in */picture) runs=$$((runs / 100 + 1));; esac; \
		for target in $$(go test -list '^Fuzz' $$package | grep ^Fuzz); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $${runs}x -fuzzminimizetime 100x $$package || exit 1; \
		done; \
	done

fit:
	go run ./internal/dev/fit $(ARGS)

human-times:
	go run ./internal/dev/humantimes $(GAMES)

images:
	@deploy/setup.sh build images
	images/render.sh

install: build
	deploy/linux/install.sh minesweeper '$(DESTDIR)$(PREFIX)'

uninstall:
	deploy/linux/install.sh --remove '$(DESTDIR)$(PREFIX)'

dist:
	@deploy/setup.sh build dist
ifeq ($(SYSTEM),Linux)
	deploy/linux/build-deb.sh
	deploy/linux/build-portable.sh
else ifeq ($(SYSTEM),Darwin)
	deploy/macos/build-dmg.sh
else
	deploy/windows/build-zip.sh
	deploy/windows/build-installer.sh
endif

dist-windows:
	@deploy/setup.sh build windows
	deploy/windows/build-zip.sh
	deploy/windows/build-installer.sh

clean:
	rm -rf minesweeper minesweeper.exe build dist
