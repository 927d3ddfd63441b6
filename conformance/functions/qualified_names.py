# A qualified name spells out the scopes around a definition.
# level: language
# needs: functions, lambda, global, classes
# exercises: compiler_set_qualname
# since: 3.9
def outer():
    class C:
        def method(self):
            return lambda: 0
    global explicit
    def explicit(): pass
    return C
print(outer()().method().__qualname__, explicit.__qualname__)
