# An error from the iterator is placed at the loop's iterable.
# level: detail
# needs: exceptions, tracebacks, builtin ValueError, builtin int, builtin map
# exercises: codegen_for
# since: 3.12
try:
    for x in (
        map(int, "1x")
    ):
        pass
except ValueError as e:
    print(e.__traceback__.tb_lineno)
