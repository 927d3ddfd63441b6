# A global named by except-as is deleted after the handler.
# level: language
# needs:
# exercises: DELETE_GLOBAL
# since:
e = 1
def f():
    global e
    try:
        raise KeyError
    except KeyError as e:
        pass
f()
try:
    e
except NameError:
    print("NameError")
