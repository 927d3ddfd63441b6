# A call with a missing argument ends the program.
# level: language
# needs: functions
# exercises: missing_arguments
# since: 3.9
def f(a):
    print("body")
print("before")
f()
