# With -i, standard input is run a statement at a time, and an error does not end it.
# level: detail
# needs:
# exercises: pymain_repl
# since:
from _run import run

print(run("-Sqi", stdin="1 + 1\nif _:\n    'two'\n\n1 / 0\n_\nraise SystemExit(3)\n4\n"))
