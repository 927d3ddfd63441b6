# A list is measured again after each item's __index__.
# level: detail
# needs: functions, classes, builtin bytes
# exercises: _PyBytes_FromList
# since: 3.9
class Clears:
    def __index__(self):
        items.clear()
        return 1


items = [0, Clears(), 2]
print(bytes(items))
