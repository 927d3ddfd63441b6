# The function type takes a closure of cells of the right length.
# level: language
# needs: functions, keyword-arguments, exceptions, code-objects, builtin ValueError, builtin type
# exercises: func_new_impl
# since: 3.9
def outer(x):
    def f():
        return x
    return f
a, b = outer(1), outer(2)
print(type(a)(a.__code__, {}, closure=b.__closure__)())
try:
    type(a)(a.__code__, {}, closure=b.__closure__ * 2)
except ValueError:
    print("ValueError")
