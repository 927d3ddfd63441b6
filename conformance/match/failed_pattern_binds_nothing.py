# Names are bound only once the whole pattern has matched.
# level: detail
# needs: match
# exercises: codegen_match_inner
# since: 3.10
a = "old"
match 1, 2:
    case a, 3:
        pass
print(a)
