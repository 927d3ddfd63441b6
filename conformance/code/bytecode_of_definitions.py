# Definitions set their defaults, annotations and closures one at a time.
# level: detail
# needs: functions, default-arguments, keyword-arguments, keyword-only, decorators, classes, inheritance, comprehensions, annotations, type-parameters, type-aliases, code-objects, builtin type
# exercises: codegen_make_closure
# since: 3.14
def f(x):
    @x
    def g[T](a: T = 1, *, b=x):
        return x
    class C[U](g, k=1):
        y: U
    type A = C
print(f.__code__.co_code.hex())
print([c.co_qualname for c in f.__code__.co_consts if type(c) is type(f.__code__)])
