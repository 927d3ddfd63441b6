# A final wildcard with a false guard matches nothing.
# level: language
# needs:
# exercises: codegen_match_inner
# since:
match 1:
    case 0:
        print("zero")
    case _ if []:
        print("guarded")
print("end")
