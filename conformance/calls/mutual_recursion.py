# Two functions can call each other.
# level: language
# needs: functions
# exercises: CALL
# since: 3.9
def even(n):
    return n == 0 or odd(n - 1)
def odd(n):
    return n != 0 and even(n - 1)
print(even(40), odd(40))
