# make fuzz   libFuzzer on each reader, for FUZZ_SECONDS each
# make soak   the levels' endurance test in full, then random input for SOAK_SECONDS of game time under each sanitizer

CLANG ?= clang-22
FUZZ_SECONDS ?= 600
SOAK_SECONDS ?= 3600
FUZZ_TARGETS := level config progress replay patch
FUZZ_FLAGS := -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: fuzz soak

$(BUILD)/fuzz/%: $(BUILD)/obj/fuzz/%.o $(BUILD)/game.a
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(addprefix $(BUILD)/fuzz/,$(FUZZ_TARGETS)): $(BUILD)/obj/fuzz/mutator.o

fuzz:
	@scripts/set-up.sh play fuzz
	@$(PARALLEL) --output-sync=target --keep-going $(addprefix fuzz-,$(FUZZ_TARGETS)) BUILD=$(BUILD)/fuzzing CC=$(CLANG) \
	  CFLAGS="$(FUZZ_FLAGS)" LDFLAGS=-fsanitize=fuzzer

fuzz-%: $(BUILD)/fuzz/%
	scripts/fuzz.sh $(BUILD) $* $(FUZZ_SECONDS)

soak:
	@scripts/set-up.sh play test
	@$(PARALLEL) $(BUILD)/tests/test_levels
	CAROM_SOAK=1 $(BUILD)/tests/test_levels
	@$(PARALLEL) monkey BUILD=$(BUILD)/sanitize CFLAGS="$(SANITIZING)"
	@$(PARALLEL) monkey BUILD=$(BUILD)/threads CFLAGS="-O2 -g -fsanitize=thread"

monkey: $(BUILD)/fuzz/monkey
	$(KNOWN_LEAKS) scripts/soak.sh $< $(SOAK_SECONDS)
