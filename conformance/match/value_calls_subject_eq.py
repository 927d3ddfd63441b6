# A value pattern calls the subject's __eq__ and tests the result.
# level: language
# needs: functions, classes, match
# exercises: codegen_pattern_value
# since: 3.10
class S:
    def __eq__(self, o):
        print("eq", o)
        return [o] * (o - 1)
match S():
    case 1:
        print("one")
    case 2:
        print("two")
