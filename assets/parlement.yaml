# Parlement's tables. Each row of five figures goes by the blocs, in this order.
blocs: [Worker, Intelligentsia, Bourgeois, Catholic, Peasant]
items: [Defense, Welfare, Education, Public Works]
first year: 1921

# The voters are those of each district.
regions:
  Capital: {districts: 10, voters: [5000, 3000, 1000, 1000, 0]}
  Eastern: {districts: 12, voters: [2000, 1500, 2000, 2000, 3000]}
  Western: {districts: 8, voters: [2000, 1500, 5000, 1000, 3000]}
  Northern: {districts: 10, voters: [1000, 1000, 1000, 7000, 3000]}
  Southern: {districts: 10, voters: [2000, 1500, 2000, 2000, 6000]}

# From the left of the chamber to the right.
parties:
  Communist: {points: [4, 4, 0, 0, 0], seats: {Capital: [1, 6], Eastern: [1, 4]}}
  Socialist: {points: [4, 4, 2, 0, 0], seats: {Capital: [7, 10], Eastern: [5, 6]}}
  Radical: {points: [2, 4, 4, 2, 0], seats: {Eastern: [7, 8], Western: [5, 8]}}
  Center: {points: [0, 2, 4, 4, 2], seats: {Western: [1, 4], Northern: [1, 2]}}
  Conservative: {points: [0, 0, 2, 4, 4], seats: {Northern: [5, 10]}}
  Monarchist: {points: [0, 0, 2, 4, 4], seats: {Northern: [3, 4], Southern: [7, 10]}}
  Nationalist: {points: [0, 0, 0, 4, 4], seats: {Eastern: [9, 12], Southern: [1, 6]}}

# On the four items, and then on bills 1 to 10. A ! is a strong preference.
preferences:
  Worker: L H H H Y! Y! Y Y N Y N N! N N!
  Intelligentsia: L H H H Y Y Y! Y! Y N N N N! N
  Bourgeois: H L H L N Y Y Y! Y N Y Y N N
  Catholic: H H L L N N! N N Y N Y! Y Y! Y
  Peasant: H L L H N N N N! N Y Y Y Y Y!

# The bills that each post may veto. One that is named after an item may veto that item's being low.
posts:
  Premier: []
  Foreign: [1, 2, 5, 6]
  Finance: [4, 5, 9, 10]
  Justice: [3, 7, 8]
  Defense: [1, 3]
  Agriculture: [4, 6]
  Education: [9]
  Welfare: [10]

rulings: >-
  The rules were printed in 1975, and no record of a game is known. Where they are silent, or the
  print is damaged, these are our own rulings.

rules:
  - >-
    Seven players each lead a party in a chamber of 50. A party's members from one region are a
    faction, and vote as one. A party that holds 26 seats after an election wins, and one that holds
    none is out. Play is in periods, with one set of orders each. No order may have a condition.
  - >-
    With no Government, the parties must form one. A list names a member, by district, for each of the
    eight posts, and the other factions that endorse it. The posts are Premier, Foreign, Finance, Justice,
    Defense, Agriculture, Education and Welfare, and a member may hold several. Each leader with a faction on it must send the
    same list, or approve the one that another party sends. A faction that backs two lists backs
    neither. An independent backs a list if every faction with a post has a record above a half with his
    bloc. The list with most backing takes office, if that is 26 or more. After three failures the
    largest party supplies a caretaker.
  - >-
    The Premier proposes a Program: a Budget, with each of Defense, Welfare, Education and Public Works
    high or low, and any bills in order. The ten bills have numbers, and no names or subjects: a bill is
    only what each bloc wishes of it, under 1 to 10 in the table of wishes. If the Premier sends no Program,
    all is high and there are no bills. In the same period Ministers may veto
    bills and low items, as the table shows. A bill that passes cannot return before an election. Each
    new Budget, after one has passed, starts a new year.
  - >-
    The Budget is voted on first, and then a bill each period. A measure passes with more than half
    of the votes cast, unless more than 25 abstain. A faction with no order abstains, and an independent
    votes as his bloc wishes. If any item fails the whole Budget is put again. The Premier may revise
    it with his next vote, and Ministers may then veto low items. A bill that fails is put again,
    unless the Premier resigns.
  - >-
    A Government falls if its Premier resigns, is expelled or loses his seat, if five posts are resigned
    at once, or if a bill fails twice or a Budget three times. The next must finish the Program if no post
    has changed faction. Otherwise it proposes afresh; once the year's Budget has passed, it may propose
    only more bills if it prefers.
  - >-
    The Premier may replace a Minister, if both members' leaders consent in the same period. To fill a
    vacancy he needs only the newcomer's leader, and a post still vacant after a period is his own. To
    hand on his office he needs every Minister's leader. There are no such changes during an election.
  - >-
    For each item or bill, a faction gains a point with each bloc whose wish it votes for, and another
    for a strong wish. It gains one more if the bloc wanted a bill that would have failed had the
    party abstained. Only the last vote on a measure counts, and any on a Budget that fells a
    Government. A faction's record with a bloc is its points divided by the items and bills voted on this
    session, or by 4 if there are none. After an election, points are divided by one more than the
    session's years, and rounded down.
  - >-
    A leader may expel any faction but his last. Its members become independents, each with its record
    and no money, and belong to the bloc with which they have most points. Independents hold no post.
  - >-
    Each party starts with 2,000 crowns a seat, and has as much again when an election is called. It then
    also has 5,000 for each bloc with which it alone leads: none of its factions has fewer points than
    any other party's. Each post pays 1,000 a year. A leader may pay another party or an independent from
    the balance that the period opens with.
  - >-
    An election is called when a session's fifth Budget passes, or when a second Government falls in one
    year. The Premier may call one for the end of the Program, but not during the vote on its last
    measure. If the Government falls once an election is called, it starts at once.
  - >-
    First the leaders file their candidates, at 1,000 crowns each, with the vote on the last measure if
    they can. If that vote fails, the lists are held in secret until it is settled. A leader who files
    nothing files his sitting members. A member who is not filed runs as an independent. A party that
    cannot pay drops newcomers first, lowest district numbers first. Candidates run on the party's record
    in their region, or where it has no member, on that of a faction that the leader picks, of two or more
    members if there is one. A bloc with which no candidate has a record above a third puts up its own.
  - >-
    In each district, half of each bloc votes for the candidate with most points, and a tenth more for
    each point of his lead. The rest go to the second, if his record is above a third. Equals share. A
    sitting member adds 1,000 votes, or a Minister 2,000. Any party may buy votes for any candidate at a
    crown each, up to 1,000 for each candidate in all; independents spend what they have.
  - >-
    A party whose every faction is five points ahead of every other party's controls that bloc. In regions
    where it has a member, it may direct the bloc to any candidate with a record above a third. An
    independent within five points of its lowest faction keeps his share.
  - >-
    More than half of the votes wins the seat. Elsewhere, leaders may withdraw candidates in the next period,
    and in the one after that the most votes win. Bought votes stay bought. A tie goes to the first party or
    bloc by the alphabet in an odd district, and to the last in an even one. The Government stays if the
    Premier keeps his seat.
