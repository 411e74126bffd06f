# Run `make` for the list of targets. Keep to what GNU Make 3.81 knows: macOS ships it.
MAKEFLAGS += --no-builtin-rules
# The first of these that works. On Windows and macOS, python3 may be a stub that only offers to install.
FIND = import sys; assert sys.version_info >= (3, 9); print(chr(34) + sys.executable + chr(34))
PYTHON = $(shell for p in python3 python py; do $$p -I -S -c '$(FIND)' 2>/dev/null && exit; done; echo python3)
# With -S, no installed package can get in the way. The variable makes the screens suggest make.
RUN = LESSON62_MAKE=1 exec $(PYTHON) -E -S lesson62/__main__.py
RUN_WITH_PACKAGES = LESSON62_MAKE=1 exec $(PYTHON) -E lesson62/__main__.py

# These count only on make's command line, and reach the program exactly as typed.
FILE =
EX =
LEVEL =
OUT =
CALL =
TODO =
PORT =
FLAGS =
unexport PYTHON FILE EX LEVEL OUT CALL TODO PORT
quote = '$(subst ','\'',$(value $1))'
option = $(if $(value $2),--$1=$(call quote,$2))
operand = $(if $(value $1),$(if $(filter -%,$(value $1)),-- )$(call quote,$1))
EXERCISE = $(call option,exercise,EX)

.PHONY: help demo test diff watch hint debug reset play plot
help:
	@$(RUN) --help
demo:
	@$(RUN) demo $(EXERCISE)
test diff watch:
	@$(RUN) $@ $(EXERCISE) $(call operand,FILE)
hint:
	@$(RUN) hint $(EXERCISE) $(call option,level,LEVEL) $(call operand,FILE)
debug:
	@$(RUN) debug $(EXERCISE) $(call option,call,CALL) $(call operand,FILE)
reset:
	@$(RUN) reset $(EXERCISE) $(call option,todo,TODO) $(call operand,FILE)
play:
	@$(RUN) play $(EXERCISE) $(call option,port,PORT) $(FLAGS) $(call operand,FILE)
plot:
	@$(RUN_WITH_PACKAGES) plot --install $(EXERCISE) $(call option,out,OUT) $(call operand,FILE)

# Instructors and maintainers. A handout's Makefile ends above this line.
DIR =
SRC =
ROSTER =
COLUMN =
LAYOUT =
VENV = .venv
unexport DIR SRC ROSTER COLUMN LAYOUT
GRADING = $(call option,roster,ROSTER) $(call option,column,COLUMN) $(call option,layout,LAYOUT)

.PHONY: golden handout grade gradescope check bench
golden:
	@$(RUN) golden
handout:
	@$(RUN) init $(EXERCISE) $(call operand,DIR)
grade:
	@$(RUN_WITH_PACKAGES) grade $(EXERCISE) $(call option,out,OUT) $(GRADING) $(FLAGS) $(call operand,SRC)
gradescope:
	@$(RUN_WITH_PACKAGES) gradescope $(EXERCISE) $(call operand,OUT)
check: $(VENV)/ready
	$(VENV)/bin/python -m pytest -n auto --dist worksteal $(FLAGS)
bench: $(VENV)/ready
	@$(VENV)/bin/python -m tests.benchmark $(FLAGS)

$(VENV)/ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install -q "pip>=25.1"
	$(VENV)/bin/python -m pip install -q --group dev
	@touch $@
