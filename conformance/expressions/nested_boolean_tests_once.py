# The false operand of an and inside an or is tested only once.
# level: detail
# needs: functions, classes, walrus
# exercises: jump_thread
# since: 3.14
class F:
    def __bool__(self):
        print("bool")
        return False
x = (F() and 1) or 2
print("stored in between")
x = (y := F() and 1) or 2
