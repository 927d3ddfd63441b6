# The manager lives until __exit__ returns, and an unused __enter__ result not at all.
# level: detail
# needs: functions, variadic-parameters, classes, finalizers, with
# exercises: codegen_with
# since: 3.9
class V:
    def __del__(self):
        print("value freed")
class M:
    def __enter__(self):
        return V()
    def __exit__(self, *a):
        print("exit")
    def __del__(self):
        print("manager freed")
with M():
    print("body")
print("after")
