# In a class, private names in an import are mangled, but dotted ones are not.
# level: detail
# needs: functions, classes, comprehensions, builtin vars
# exercises: codegen_from_import
# since: 3.9
def hook(name, globals, locals, names, level):
    print(name, names)
    return Any()
class Any:
    def __getattr__(self, n):
        print("get", n)
__builtins__.__import__ = hook
class C:
    import __a, __b.c
    from __d import __e
print([n for n in vars(C) if n.startswith("_C")])
