# Nesting that no bracket limits ends in a MemoryError.
# level: detail
# needs: exceptions, builtin MemoryError, builtin compile
# exercises: _Pypegen_stack_overflow
# since: 3.12
for source in ["-" * 100000 + "a", "lambda:" * 100000 + "a", "lambda a=" * 100000, "a**" * 100000 + "a", "a if a else " * 100000]:
    try:
        compile(source, "<case>", "eval")
    except MemoryError as error:
        print(error)
