# count skips each match that it finds.
# level: language
# needs:
# exercises: unicode_count_impl
# since: 3.9
print("aaaaa".count("aa"), "ababa".count("aba"), "a".count("aa"))
