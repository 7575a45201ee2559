//! Budgets and grades.

use std::{cell::Cell, time::Duration};

use game_trait::search::Score::{self, Draw, Estimate, Loss, Win};
use game_trait::search::{Budget, Grade, Line, Verdict};

fn verdict(best: Score, played: Score) -> Verdict<char> {
    Verdict::new(&Line::new(played, 'p', []), &Line::new(best, 'b', ['r']))
}

#[test]
fn a_loss_earns_its_grade() {
    let graded = [19, 20, 39, 40, 74, 75].map(|lost| verdict(Estimate(0), Estimate(-lost)));
    assert_eq!(graded.each_ref().map(Verdict::loss), [19, 20, 39, 40, 74, 75]);
    let marks = graded.map(|verdict| verdict.grade().mark().unwrap_or_default());
    assert_eq!(marks, ["", "?!", "?!", "?", "?", "??"]);
}

#[test]
fn a_slower_win_is_sound_but_a_win_thrown_away_is_not() {
    for played in [Win(31), Estimate(150)] {
        assert_eq!(verdict(Win(3), played).loss(), 0);
    }
    assert_eq!(verdict(Estimate(900), Estimate(300)).loss(), 0);
    assert_eq!(verdict(Win(3), Draw).grade(), Grade::Blunder);
}

#[test]
fn losing_more_in_a_lost_game_is_never_sound() {
    let worse = [Estimate(-200), Estimate(-300), Estimate(-1_500), Estimate(i32::MIN)];
    let worse = [&worse[..], &[Loss(u32::MAX), Loss(9), Loss(8), Loss(0)]].concat();
    for (place, &best) in worse.iter().enumerate() {
        assert_eq!(verdict(best, best).grade(), Grade::Sound);
        for &played in &worse[place + 1..] {
            assert_ne!(verdict(best, played).grade(), Grade::Sound, "{played} for {best}");
        }
    }
}

#[test]
fn only_a_move_that_is_worth_more_is_better() {
    assert_eq!(verdict(Estimate(1), Draw).better_line(), ['b', 'r']);
    for (best, played) in [(Draw, Estimate(0)), (Estimate(0), Draw), (Estimate(5), Win(9))] {
        let verdict = verdict(best, played);
        assert_eq!(
            (verdict.better_move(), verdict.best_score(), verdict.loss()),
            (None, played, 0)
        );
    }
}

fn spend_all(budget: Budget<'_>) -> u64 {
    let mut budget = budget.start(1_000);
    while budget.spend(1).is_some() {}
    budget.spent()
}

#[test]
fn a_budget_ends_at_its_first_limit() {
    let now = Cell::new(Duration::from_secs(60));
    let clock = || now.replace(now.get() + Duration::from_millis(1));
    let spent = |nodes, ms: Option<u64>| {
        spend_all(Budget::new(nodes, ms.map(Duration::from_millis), clock))
    };
    assert_eq!(spent(None, None), 1_000);
    assert_eq!(spent(Some(300), Some(9)), 300);
    assert_eq!(spent(None, Some(9)), 8 * 256);
    assert_eq!(spent(Some(300), Some(0)), 0);

    assert_eq!(spend_all(Budget::default().or_until(|| false)), 1_000);
    assert_eq!(spend_all(Budget::until(|| true).or_until(|| false)), 0);
}

#[test]
fn a_renewed_budget_has_all_its_time_again() {
    let now = Cell::new(Duration::ZERO);
    let clock = || now.replace(now.get() + Duration::from_millis(1));
    let mut budget = Budget::new(None, Some(Duration::from_millis(3)), clock);
    assert_eq!([spend_all(budget.renewed()), spend_all(budget.renewed())], [512; 2]);
}
