# A call with a missing argument ends the program.
# level: language
# needs:
# exercises: missing_arguments
# since:
def f(a):
    print("body")
print("before")
f()
