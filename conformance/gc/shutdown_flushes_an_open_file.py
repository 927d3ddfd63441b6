# A file that is left open is flushed at exit.
# level: detail
# needs: keyword-arguments, builtin open
# exercises: finalize_modules, iobase_finalize
# since: 3.9
stream = open(1, "w", closefd=False)
stream.write("written at exit\n")
