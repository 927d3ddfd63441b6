# __qualname__ follows the nesting, skips type-parameter scopes, and restarts at a global.
# level: language
# needs: functions, lambda, global, classes, generator-expressions, type-parameters
# exercises: compiler_set_qualname
# since: 3.12
def outer[T]():
    global declared

    def declared(): pass

    class C[U]:
        def method[V](self): return lambda: (x for x in ())

    return C


C = outer()
function = C().method()
for thing in outer, declared, C, C.method, function, function():
    print(thing.__qualname__)
