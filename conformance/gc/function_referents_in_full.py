# The referents of a function that has every part come in a fixed order.
# level: detail
# needs: functions, default-arguments, keyword-only, comprehensions, annotations, type-parameters, import gc, builtin getattr, builtin id, builtin int
# exercises: func_traverse
# since: 3.14
import gc
def outer(x):
    def inner[T](a=1, *, b=2) -> int:
        "Text."
        return x
    return inner
function = outer(0)
function.extra = 1
parts = ["__code__", "__globals__", "__builtins__", "__module__", "__defaults__", "__kwdefaults__", "__doc__",
         "__name__", "__dict__", "__closure__", "__annotations__", "__annotate__", "__type_params__", "__qualname__"]
names = {id(getattr(function, part)): part for part in parts}
print([names[id(value)] for value in gc.get_referents(function)])
