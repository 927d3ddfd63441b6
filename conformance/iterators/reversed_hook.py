# reversed returns whatever __reversed__ does.
# level: language
# needs: functions, classes, builtin reversed
# exercises: reversed_new_impl
# since: 3.9
class C:
    def __reversed__(self):
        return "anything"
print(reversed(C()))
