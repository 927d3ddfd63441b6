# A call of a builtin or an instance frees its temporary operands in a fixed order.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, call-unpacking, classes, finalizers
# exercises: CALL
# since: 3.14
class T:
    def __init__(self, n):
        self.n = n
    def __del__(self):
        print(self.n, end=" ")
    def __call__(self, *a, **k):
        pass
"".format(T("first"), T("second"))
print("builtin")
"".format(T("first"), k=T("second"))
print("keyword")
T("callee")(T("first"), T("second"))
print("instance")
T("callee")(*[T("first")], **{"k": T("second")})
print("starred")
