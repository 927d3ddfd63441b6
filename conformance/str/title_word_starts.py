# Any uncased character starts a new word.
# level: language
# needs:
# exercises: do_title
# since: 3.9
print("they're 1st_pLACE a-b".title())
