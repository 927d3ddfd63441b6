# An inner function finds itself through its own closure.
# level: language
# needs: functions
# exercises: COPY_FREE_VARS
# since: 3.9
def outer():
    def fact(n):
        return n * fact(n - 1) if n else 1
    return fact
print(outer()(5))
