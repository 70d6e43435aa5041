# Installing, packing and cross-building. See docs/installing.md.

PREFIX ?= /usr/local
INSTALLED := $(addprefix $(BUILD)/,carom carom.6 libcarom.a carom.pc)

.PHONY: install uninstall dist deb test-arm64

install: $(INSTALLED)
	scripts/install.sh add $(BUILD) "$(DESTDIR)$(PREFIX)" game library

uninstall:
	scripts/install.sh remove $(BUILD) "$(DESTDIR)$(PREFIX)" game library

dist:
	@scripts/dist.sh $(BUILD) $(VERSION)

deb:
	@scripts/set-up.sh play deb
	@$(PARALLEL) $(BUILD)/carom.6
	@scripts/deb.sh $(BUILD) $(VERSION)

test-arm64:
	@scripts/set-up.sh play test arm64
	@$(PARALLEL) all
	@scripts/test-arm64.sh $(BUILD) $(ONLY)

# So that its own `make install` has nothing to build while other tests run.
run-test_install: $(INSTALLED)

# pkg-config names libraries that the game never calls, and the package must not depend on those.
ifeq ($(shell uname),Linux)
$(BUILD)/carom: private LDLIBS := -Wl,--as-needed $(LDLIBS)
endif

$(BUILD)/libcarom.a: $(filter $(foreach layer,base geom field,$(BUILD)/obj/src/$(layer)/%),$(LIBRARY_OBJECTS))
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/carom.6: $(BUILD)/carom packaging/manual.awk
	@$< --help | awk -v version=$(VERSION) -f packaging/manual.awk >$@

$(BUILD)/carom.pc: packaging/carom.pc.in Makefile
	@mkdir -p $(@D)
	@sed 's/@VERSION@/$(VERSION)/' $< >$@
