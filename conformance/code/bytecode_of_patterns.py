# Patterns keep their captures on the stack until they succeed.
# level: detail
# needs: functions, match, code-objects, builtin int
# exercises: codegen_pattern_or
# since: 3.14
def f(v):
    match v:
        case [a, *b] | {"k": a, **b} if a:
            return b
        case int(real=1 | None as n):
            return n
        case _:
            pass
print(f.__code__.co_code.hex(), f.__code__.co_stacksize)
