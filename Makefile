# make               install what is missing, then build
# make test          run the specs; ONLY=snake/core picks files by path, NAME=regexp picks specs by name
# make lint          check style, imports, types and comment blocks
# make validate      check the translations, desktop files, man pages and Debian package
# make debian-13     try the Debian package on Debian 13's newer GJS; needs root
# make bench         measure memory, frame time and start-up
# make install       install below PREFIX, staged in DESTDIR if that is set
# make uninstall     undo make install, given the same PREFIX and DESTDIR
# make deb           write the Debian package
# make dist          write snake.tar
# make screenshots   redraw the pictures in docs/images
# make translations  merge the messages in src/ into po/
# make clean         remove all that was built

PREFIX ?= /usr/local
export PREFIX DESTDIR

BUILD_INPUTS := src build.mjs scripts/sounds.mjs package.json package-lock.json tsconfig.json $(wildcard po)
SHIPPED := $(filter-out scripts/%,$(BUILD_INPUTS)) dist bin data packaging scripts spec Makefile biome.json .gitignore .npmrc \
	$(wildcard LICENSE *.md bench docs)

NODE_MODULES := node_modules/.package-lock.json
TOOLS := node_modules/.bin

# The stamp is named for the contents of the inputs, not judged by their times, so the bundle in an
# unpacked snake.tar counts as fresh whatever happened to the clocks.
BUILT := dist/.built-from-$(firstword \
	$(shell find $(BUILD_INPUTS) -type f -exec cksum {} + | LC_ALL=C sort | cksum))

# Expands to the target that installs a group of system packages, or to nothing if all are there.
packages = $(if $(shell scripts/packages.sh missing $(1)),install-$(1)-packages)

.PHONY: all test lint validate debian-13 bench install uninstall deb dist screenshots translations clean
.DELETE_ON_ERROR:
# apt takes one caller at a time.
.NOTPARALLEL:

all: $(call packages,run) $(BUILT) snake

snake:
	ln -sf bin/snake $@

# Only a stale bundle asks for Node.
$(BUILT): $(if $(wildcard $(BUILT)),,$(NODE_MODULES))
	@scripts/packages.sh install build
	node build.mjs
	@touch $@

# Without --ignore-scripts npm would build too, through the prepare script.
$(NODE_MODULES): package-lock.json
	@scripts/packages.sh install build
	npm ci --include=dev --ignore-scripts
	@touch $@

install-%-packages:
	@scripts/packages.sh install $*

test: install-run-packages install-test-packages $(NODE_MODULES)
	@node spec/support/run.mjs $(if $(NAME),--name '$(NAME)') $(ONLY)

lint: $(NODE_MODULES)
	$(TOOLS)/biome check --error-on-warnings
	$(TOOLS)/tsc
	$(TOOLS)/tsc --project src/snake/web/page
	node scripts/check-comments.mjs src scripts build.mjs $(wildcard bench)

validate: install-validate-packages deb
	packaging/validate.sh

debian-13: install-debian-13-packages deb
	root=$$(mktemp -d) && trap 'rm -rf --one-file-system "$$root"' EXIT && \
		scripts/debian-13.sh "$$root" xvfb-run dbus-run-session .ci/try-package.sh

bench: all install-test-packages install-bench-packages $(NODE_MODULES)
	node bench/run.mjs

install: $(BUILT)
	@packaging/install.sh

uninstall:
	@packaging/uninstall.sh

deb: $(BUILT)
	packaging/deb.sh

dist: $(BUILT)
	tar -cf snake.tar --owner=0 --group=0 $(SHIPPED)

screenshots: all install-test-packages $(NODE_MODULES)
	node scripts/screenshots.mjs

translations: install-translations-packages
	scripts/update-translations.sh

clean:
	rm -rf build dist snake snake.tar snake-signpost_*.deb snake-signpost-*.tgz
