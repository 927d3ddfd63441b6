# A str subclass as a keyword is compared with each parameter's name in turn.
# level: detail
# needs: functions, default-arguments, call-unpacking, classes, inheritance, builtin str
# exercises: initialize_locals
# since: 3.9
class S(str):
    __hash__ = str.__hash__
    def __eq__(self, o):
        print("eq", o)
        return o == "b"
def f(a=0, b=0, c=0):
    print(a, b, c)
f(**{S("x"): 1})
