# Run `make` for the list of targets. Keep to what GNU Make 3.81 knows: macOS ships it.
MAKEFLAGS += --no-builtin-rules
PYTHON = python3
# -I -S starts fastest, and no stray file or installed package can get in the way.
RUN = $(PYTHON) -I -S lesson62/__main__.py

# These count only on make's command line, and reach the program exactly as typed.
FILE =
EX =
LEVEL =
OUT =
unexport FILE EX LEVEL OUT
quote = '$(subst ','\'',$(value $1))'
option = $(if $(value $2),--$1=$(call quote,$2))
operand = $(if $(value $1),$(if $(filter -%,$(value $1)),-- )$(call quote,$1))
EXERCISE = $(call option,exercise,EX)

.PHONY: help demo test diff watch hint plot
help:
	@$(RUN) --help
demo:
	@$(RUN) demo $(EXERCISE)
test diff watch:
	@exec $(RUN) $@ $(EXERCISE) $(call operand,FILE)
hint:
	@$(RUN) hint $(EXERCISE) $(call option,level,LEVEL) $(call operand,FILE)
plot:
	@$(PYTHON) -E lesson62/__main__.py plot --install $(EXERCISE) $(call option,out,OUT) $(call operand,FILE)

# Instructors and maintainers. A handout's Makefile ends above this line.
DIR =
SRC =
FLAGS =
VENV = .venv
unexport DIR SRC

.PHONY: golden handout grade gradescope check bench
golden:
	@$(RUN) golden
handout:
	@$(RUN) init $(call operand,DIR)
grade:
	@exec $(RUN) grade $(EXERCISE) $(call option,out,OUT) $(FLAGS) $(call operand,SRC)
gradescope:
	@$(RUN) gradescope $(EXERCISE) $(call operand,OUT)
check: $(VENV)/ready
	$(VENV)/bin/python -m pytest $(FLAGS)
bench: $(VENV)/ready
	@$(VENV)/bin/python -m tests.benchmark $(FLAGS)

$(VENV)/ready: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/python -m pip install -q "pip>=25.1"
	$(VENV)/bin/python -m pip install -q --group dev
	@touch $@
