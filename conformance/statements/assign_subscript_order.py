# The value comes first, then the container, then the key.
# level: language
# needs: functions
# exercises: STORE_SUBSCR
# since: 3.9
def f(tag, v):
    print(tag)
    return v
f("container", {})[f("key", 0)] = f("value", 1)
