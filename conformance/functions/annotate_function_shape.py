# The compiled __annotate__ has one positional-only parameter named format.
# level: detail
# needs: functions, classes, exceptions, annotations, code-objects, builtin NotImplementedError, builtin format
# exercises: codegen_leave_annotations_scope
# since: 3.14
class C:
    def m(a: format):
        pass
f = C.m.__annotate__
print(f.__qualname__, f.__code__.co_varnames, f.__code__.co_posonlyargcount, f(2))
try:
    f(3)
except NotImplementedError:
    print("NotImplementedError")
