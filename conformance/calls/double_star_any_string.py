# A ** key need not be an identifier.
# level: language
# needs: functions, variadic-parameters, call-unpacking
# exercises: initialize_locals
# since: 3.9
def f(**k):
    print(k)
f(**{"not a name": 1, "": 2, "class": 3})
