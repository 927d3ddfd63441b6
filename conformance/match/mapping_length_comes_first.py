# A mapping with too few items is not asked for keys, and the first missing key ends the search.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, match, builtin dict
# exercises: codegen_pattern_mapping
# since: 3.10
class D(dict):
    def get(self, k, default):
        print("get", k)
        return dict.get(self, k, default)
for d in D(a=1), D(x=1, b=2):
    match d:
        case {"a":
            _, "b": _}:
            pass
