# The truth of a condition is tested even when the branch is empty.
# level: language
# needs: functions, classes
# exercises: remove_redundant_jumps
# since: 3.9
class C:
    def __bool__(self):
        print("bool")
        return True
if C():
    pass
