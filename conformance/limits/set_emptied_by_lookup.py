# A set that a comparison empties is searched again.
# level: detail
# needs: functions, classes, sets, builtin len, builtin set
# exercises: set_lookkey, set_add_entry
# since: 3.9
class Meddler:
    def __hash__(self):
        return 1

    def __eq__(self, other):
        members.clear()
        return False

for operation in set.__contains__, set.add, set.discard:
    members = {Meddler()}
    print(operation(members, Meddler()), len(members))
