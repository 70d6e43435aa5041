# make        builds build/carom, and installs nothing
# make run    installs what is missing, builds and plays; LEVEL=path picks a level
# make test   the same set-up, then every test
# Also: sanitize, soak, fuzz, lint, format, bench, docs, assets, pictures, clean;
# and from packaging/packaging.mk: install, uninstall, dist, deb, test-arm64.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
CLANG_FORMAT ?= clang-format-22
CLANG_TIDY ?= clang-tidy-22
JOBS := $(shell getconf _NPROCESSORS_ONLN)
PARALLEL := $(MAKE) --no-print-directory -j$(JOBS)

ifeq ($(origin CC),default)
CC := $(shell scripts/compiler.sh || echo cc)
endif
# Only compiling fails for want of a compiler, so that the set-up can still install one.
COMPILER_FITS := $(shell scripts/compiler.sh '$(CC)')
NO_COMPILER := Carom needs GCC 16 or Clang 22, or later, and `$(CC)` is neither. \
  Leave CC unset and `make run` installs one, or name your own, as in `make CC=gcc-16`

LIBRARIES := sdl2 SDL2_ttf SDL2_image SDL2_mixer cglm yaml-0.1 fontconfig harfbuzz assimp
WARNINGS := -Wall -Wextra -Wconversion -Wshadow  -Wmissing-prototypes -Wvla
INCLUDES := -Isrc $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(LIBRARIES) 2>/dev/null))
LANGUAGE := -std=c23 -D_XOPEN_SOURCE=700 -DCAROM_VERSION='"$(VERSION)"' $(INCLUDES) $(WARNINGS)
LDLIBS := $(shell pkg-config --libs $(LIBRARIES) 2>/dev/null) -lchipmunk -lm -pthread

# The simulation must give the same bits everywhere, so only the drawing kernels may fuse a multiply and an add.
EXACT := -fno-math-errno -ffp-contract=off
KERNEL_MATHS = $(if $(filter src/sim/%,$<),$(EXACT),-fno-math-errno -ffp-contract=fast)
BACK_ENDS := baseline $(if $(findstring x86_64,$(shell $(CC) -dumpmachine 2>/dev/null)),avx2 avx512)
FLAGS_exact := $(EXACT)
FLAGS_baseline = $(KERNEL_MATHS)
FLAGS_avx2 = $(KERNEL_MATHS) -mavx2 -mfma
# Clang 22 crashes on DQ without VL, and every processor that has the one has the other.
FLAGS_avx512 = $(FLAGS_avx2) -mavx512f -mavx512dq -mavx512vl

SOURCES := $(sort $(wildcard src/*/*.c))
KERNELS := $(sort $(wildcard src/*/kernel/*.c))
TESTS := $(sort $(wildcard tests/test_*.c))
TEST_SUPPORT := $(sort $(wildcard tests/support/*.c))
BENCHES := $(sort $(wildcard bench/*.c))
EXAMPLES := $(sort $(wildcard examples/*.c))
ALL_C := $(SOURCES) $(KERNELS) $(TESTS) $(TEST_SUPPORT) $(BENCHES) $(EXAMPLES) assets/sculpt.c $(sort $(wildcard fuzz/*.c))
ALL_H := $(sort $(wildcard src/*/*.h src/*/*/*.h tests/support/*.h fuzz/*.h))

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(filter-out src/cli/%,$(SOURCES))) $(BUILD)/obj/src/field/kernel/evaluate.exact.o \
  $(foreach back_end,$(BACK_ENDS),$(patsubst %.c,$(BUILD)/obj/%.$(back_end).o,$(KERNELS)))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TESTS))
BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(BENCHES))

.PHONY: all run test sanitize soak lint format bench docs assets pictures clean programs run-tests tidy
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BUILD)/carom

programs: all $(BUILD)/fuzz/monkey $(TEST_PROGRAMS) $(BENCH_PROGRAMS) $(BUILD)/sculpt $(call objects,$(EXAMPLES))

$(BUILD)/carom: $(call objects,$(filter src/cli/%,$(SOURCES))) $(BUILD)/game.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(call objects,$(TEST_SUPPORT)) $(BUILD)/game.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -lcmocka -o $@

$(BUILD)/bench/%: $(BUILD)/obj/bench/%.o $(call objects,tests/support/rooms.c tests/support/meshes.c) $(BUILD)/game.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(BUILD)/bench/against_llvmpipe: LDLIBS += -lEGL -lGLESv2

$(BUILD)/sculpt: $(BUILD)/obj/assets/sculpt.o $(BUILD)/game.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(BUILD)/game.a: $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

define compile
$(if $(COMPILER_FITS),,$(error $(NO_COMPILER)))
@mkdir -p $(@D)
@echo "cc $(patsubst $(BUILD)/obj/%.o,%,$@)"
@$(CC) $(LANGUAGE) $(CPPFLAGS) $(CFLAGS) $(1) -MMD -MP -c $< -o $@
endef

$(BUILD)/obj/%.o: %.c Makefile
	$(call compile,$(EXACT))

define kernel_rule
$(BUILD)/obj/%.$(1).o: %.c Makefile
	$$(call compile,$$(FLAGS_$(1)) -DLANES_$(1))
endef
$(foreach back_end,$(BACK_ENDS) exact,$(eval $(call kernel_rule,$(back_end))))

# Each of these starts make again, so that it finds the libraries that the set-up has just installed.
run:
	@scripts/set-up.sh play
	@$(PARALLEL) all
	@scripts/run.sh $(BUILD) $(LEVEL)

test:
	@scripts/set-up.sh play test
	@$(PARALLEL) all $(TEST_PROGRAMS)
	@$(PARALLEL) --output-sync=target --keep-going run-tests

run-tests: $(addprefix run-,$(notdir $(TEST_PROGRAMS)))
run-test_%: $(BUILD)/tests/test_% $(BUILD)/carom
	@CAROM=$(BUILD)/carom $<

SANITIZING := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
KNOWN_LEAKS := LSAN_OPTIONS=suppressions=tests/leaks.supp:print_suppressions=0

sanitize:
	@$(KNOWN_LEAKS) $(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize CFLAGS="$(SANITIZING)"

include fuzz/fuzz.mk

lint:
	@scripts/set-up.sh play test bench lint
	$(CLANG_FORMAT) --dry-run --Werror $(ALL_C) $(ALL_H)
	scripts/check-layers.sh
	shellcheck scripts/*.sh .ci/run
	@$(PARALLEL) programs BUILD=$(BUILD)/strict CFLAGS="-O2 -Werror"
	@$(PARALLEL) --output-sync=target --keep-going tidy

tidy: $(addprefix tidy-,$(ALL_C))
$(addprefix tidy-,$(ALL_C)): tidy-%:
	@$(CLANG_TIDY) --quiet $* -- $(LANGUAGE) 2>/dev/null

format:
	$(CLANG_FORMAT) -i $(ALL_C) $(ALL_H)

bench:
	@scripts/set-up.sh play bench
	@$(PARALLEL) all $(BENCH_PROGRAMS)
	@scripts/bench.sh $(BUILD)

docs: all
	$(BUILD)/carom keys > docs/keys.md

assets: all $(BUILD)/sculpt
	$(BUILD)/sculpt assets/cat.yaml > assets/cat.obj
	$(BUILD)/carom render assets/icon.yaml --size 256x256 --out assets/icon.png

pictures: all
	for level in tests/pictures/*.yaml; do \
	  $(BUILD)/carom render $$level --seconds 1 --size 240x136 --config /dev/null --out $${level%.yaml}.png || exit; \
	done

clean:
	rm -rf $(BUILD)

include packaging/packaging.mk

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
