public class Shop {
  static void total(int price, int count) {
    result = price * count;
  }

  static void change(int paid, int due) {
    result = paid - due;
  }

  static void share(int sum, int people) {
    result = sum / people;
  }

  static int result;
}
