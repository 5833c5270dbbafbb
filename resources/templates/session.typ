#import "layout.typ": *

#let report = json(bytes(sys.inputs.data))
#show: paper.with(title: report.title, running: report.campaign, mark: if report.gm != none { "GM ONLY" })

= #report.title
#aside(report.byline)

== Attendance
#if report.attendance.rows.len() > 0 { data-table(report.attendance) } else { aside("Nobody is recorded.") }

== Notes
#if report.notes.trim() != "" { paragraphs(report.notes) } else { aside("No notes were taken.") }

== Fights
#if report.fights.len() == 0 { aside("There was no fighting.") }
#for fight in report.fights [
  === #fight.name #h(6pt) #text(weight: 400, size: 9pt, aside(fight.length))
  #grid(columns: (2fr, 3fr), gutter: 20pt, data-table(fight.combatants), pad(top: 4.5pt, list(..fight.events)))
]

#for ledger in report.ledgers {
  if ledger.table.rows.len() > 0 [
    == #ledger.heading
    #data-table(ledger.table)
  ] else if ledger.empty != none [
    == #ledger.heading
    #aside(ledger.empty)
  ]
}

#if report.gm != none [
  == GM notes
  #if report.gm.notes.trim() != "" { paragraphs(report.gm.notes) } else { aside("None.") }

  == Journal
  #enum(..report.gm.journal)
]
