# Each sequence case asks for the length, and a lone star does not.
# level: detail
# needs: functions, classes, inheritance, match, builtin list
# exercises: GET_LEN
# since: 3.10
class L(list):
    def __len__(self):
        print("len")
        return 3
match L([1, 2, 3]):
    case []:
        pass
    case [a]:
        pass
    case [*_]:
        print("any")
