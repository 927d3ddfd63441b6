# A final wildcard with a false guard matches nothing.
# level: language
# needs: match
# exercises: codegen_match_inner
# since: 3.10
match 1:
    case 0:
        print("zero")
    case _ if []:
        print("guarded")
print("end")
